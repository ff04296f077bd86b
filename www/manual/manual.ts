import { startReading } from "../articles/reading.ts";

startReading("Manual");

// Where the contents stand above the text and not beside it, they start folded.
const contents = document.querySelector<HTMLDetailsElement>(".manual > nav details");
const isNarrow = matchMedia("(max-width: 899px)");
const fold = () => contents?.toggleAttribute("open", !isNarrow.matches);
isNarrow.addEventListener("change", fold);
fold();
