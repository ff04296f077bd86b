// The dialog that inserts and edits an example, beside a preview that plays.

const { load, embedOf } = require("ext.tickscope");
const { NAME, Model } = require("./node.js");
const { readTag, sceneIn } = require("./tag.js");

const BODY_HEIGHT = 560;
const TYPING_PAUSE_MS = 300;
const OFF = /^(no|off|false|0)$/i;

function Dialog(...args) {
  Dialog.super.apply(this, args);
  this.previewSoon = OO.ui.debounce(() => this.preview(), TYPING_PAUSE_MS);
}
OO.inheritClass(Dialog, ve.ui.MWExtensionDialog);
Object.assign(Dialog.static, {
  name: NAME,
  title: OO.ui.deferMsg("tickscope-title"),
  size: "larger",
  dir: "ltr",
  modelClasses: [Model],
});

const parent = Dialog.super.prototype;

Dialog.prototype.initialize = function () {
  parent.initialize.call(this);
  const text = (placeholder) => new OO.ui.TextInputWidget({ placeholder, spellcheck: false });
  /** By the attribute that each edits. */
  this.fields = {
    speed: text("1"),
    stop: text(),
    variants: text("seed 1 2 3"),
    image: new mw.widgets.TitleInputWidget({
      namespace: mw.config.get("wgNamespaceIds").file,
      validateTitle: false,
      $overlay: this.$overlay,
    }),
    style: text("float: right; width: 300px"),
    bare: new OO.ui.CheckboxInputWidget(),
  };
  const layouts = Object.keys(this.fields).map((name) => {
    this.fields[name].on("change", this.onChangeHandler);
    const label = mw.msg(`tickscope-field-${name}`);
    return new OO.ui.FieldLayout(this.fields[name], {
      label,
      align: name === "bare" ? "inline" : "top",
    });
  });

  this.input.$input.attr({ rows: 12, wrap: "off", spellcheck: "false", autocapitalize: "none" });
  this.input.on("change", () => this.unwrap());
  const scene = new OO.ui.FieldLayout(this.input, {
    label: mw.msg("tickscope-field-scene"),
    help: mw.msg("tickscope-field-scene-help"),
    helpInline: true,
    align: "top",
  });
  const part = (name) => $("<div>", { class: `tickscope-dialog-${name}` });
  const $options = part("options").append(layouts.map((layout) => layout.$element));
  this.$preview = part("preview").attr({
    role: "group",
    "aria-label": mw.msg("tickscope-preview"),
  });
  this.$body.append(
    part("body").append(part("form").append(scene.$element, $options), this.$preview)
  );
};

Dialog.prototype.getBodyHeight = () => BODY_HEIGHT;

Dialog.prototype.getSetupProcess = function (data) {
  return parent.getSetupProcess.call(this, data).next(() => {
    // On Cancel, MediaWiki 1.43 trims the text in this, which would change the page.
    if (this.originalMwData) this.originalMwData = ve.copy(this.originalMwData);
    this.show(this.originalMwData ? this.originalMwData.attrs : {});
    this.initialValues = this.values();
    for (const field of Object.values(this.fields)) field.setDisabled(this.isReadOnly());
    if (!this.selectedNode) this.input.setValue(mw.message("tickscope-starter").plain());
    load();
  });
};

Dialog.prototype.getReadyProcess = function (data) {
  return parent.getReadyProcess.call(this, data).next(() => {
    // What is pasted next takes the place of a new example's starter.
    if (this.selectedNode) this.input.moveCursorToStart();
    else this.input.select();
    this.input.$input.scrollTop(0);
    // Only now has the dialog grown to its size, which the board takes its own from.
    this.isFullSize = true;
    this.preview();
  });
};

Dialog.prototype.getTeardownProcess = function (data) {
  return parent.getTeardownProcess.call(this, data).first(() => {
    this.initialValues = undefined;
    this.previewed = undefined;
    this.isFullSize = false;
    this.$preview.empty();
  });
};

Dialog.prototype.onChange = function () {
  if (!this.initialValues) return;
  parent.onChange.call(this);
  this.previewSoon();
};

/** An attribute that was not touched stays as it was written. */
Dialog.prototype.updateMwData = function (mwData) {
  parent.updateMwData.call(this, mwData);
  const values = this.values();
  for (const name of Object.keys(values)) {
    if (values[name] === this.initialValues[name]) continue;
    if (values[name]) mwData.attrs[name] = values[name];
    else delete mwData.attrs[name];
  }
};

/** Each field as its attribute's value, which is empty for none. */
Dialog.prototype.values = function () {
  const values = {};
  for (const name of Object.keys(this.fields)) values[name] = this.fields[name].getValue().trim();
  values.bare = this.fields.bare.isSelected() ? "yes" : "";
  return values;
};

Dialog.prototype.show = function (attributes = {}) {
  for (const name of Object.keys(this.fields)) {
    const value = attributes[name];
    if (name === "bare") this.fields.bare.setSelected(value !== undefined && !OFF.test(value));
    else this.fields[name].setValue(value || "");
  }
};

/** Takes a pasted tag apart. The example keeps its picture and place, unless the tag has its own. */
Dialog.prototype.unwrap = function () {
  const tag = this.initialValues && readTag(this.input.getValue());
  if (!tag) return;
  this.input.setValue(tag.text);
  const { image, style } = this.values();
  this.show(Object.assign({ image, style }, tag.attributes));
};

Dialog.prototype.preview = function () {
  if (!this.isFullSize) return;
  const mwData = ve.copy(this.originalMwData || this.getNewElement().attributes.mw);
  this.updateMwData(mwData);
  const embed = embedOf(sceneIn(this.input.getValue()), mwData.attrs);
  // A field that the embed does not read leaves its run alone.
  if (embed.outerHTML === this.previewed) return;
  this.previewed = embed.outerHTML;
  embed.setAttribute("markup", "extension");
  this.$preview.empty().append(this.input.getValue().trim() ? embed : []);
};

module.exports = Dialog;
