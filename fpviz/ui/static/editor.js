// A text box that reports after a pause in the typing. The tab keeps its text through a reload.

export default function ({ parentElement, data, setStateValue }) {
  let box = parentElement.querySelector("textarea");
  if (!box) {
    box = parentElement.appendChild(document.createElement("textarea"));
    Object.assign(box, { className: "fpviz-editor", value: data.text || sessionStorage.getItem(data.name) || "", spellcheck: false, maxLength: 20000 });
  }
  Object.assign(box, { ariaLabel: data.label, placeholder: data.example });
  const report = () => {
    clearTimeout(box.timer);
    sessionStorage.setItem(data.name, box.value);
    if (box.value !== (box.told ?? data.text)) setStateValue("text", (box.told = box.value));
  };
  if (box.told === undefined) report();
  box.onblur = report;
  box.oninput = () => {
    clearTimeout(box.timer);
    box.timer = setTimeout(report, 200);
  };
}
