// Registers the example with VisualEditor: its node, its dialog, and its entry under Insert.

const { NAME, Model, View } = require("./node.js");
const Dialog = require("./dialog.js");

function Tool(...args) {
  Tool.super.apply(this, args);
}
OO.inheritClass(Tool, ve.ui.FragmentWindowTool);
Object.assign(Tool.static, {
  name: NAME,
  group: "object",
  icon: "play",
  title: Dialog.static.title,
  modelClasses: [Model],
  commandName: NAME,
});

const OPENING = "<tickscope";

ve.dm.modelRegistry.register(Model);
ve.ce.nodeFactory.register(View);
ve.ui.windowFactory.register(Dialog);
ve.ui.toolFactory.register(Tool);
ve.ui.commandRegistry.register(
  new ve.ui.Command(NAME, "window", "open", { args: [NAME], supportedSelections: ["linear"] })
);
ve.ui.sequenceRegistry.register(new ve.ui.Sequence(NAME, NAME, OPENING, OPENING.length));
