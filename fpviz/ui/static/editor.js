// A text box that reports after a pause in the typing, and keeps a new line's indent.

export default function ({ parentElement, data, setStateValue }) {
  let box = parentElement.querySelector("textarea");
  if (!box) {
    box = parentElement.appendChild(document.createElement("textarea"));
    Object.assign(box, { className: "fpviz-editor", value: data.text, spellcheck: false, maxLength: 20000 });
  }
  Object.assign(box, { ariaLabel: data.label, placeholder: data.example });
  const report = () => {
    clearTimeout(box.timer);
    if (box.value !== (box.told ?? data.text)) setStateValue("text", (box.told = box.value));
  };
  box.onblur = report;
  box.oninput = () => {
    clearTimeout(box.timer);
    box.timer = setTimeout(report, 200);
  };
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const line = box.value.slice(0, box.selectionStart).split("\n").at(-1);
    box.setRangeText(`\n${line.match(/^\s*/)[0]}`, box.selectionStart, box.selectionEnd, "end");
    box.oninput();
  };
}
