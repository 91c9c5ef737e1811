// The host's page for opening a table.
import { openTable, visitTable } from "./tables.js";

const open = (backup, newGame) =>
  openTable(backup, newGame).then(
    (code) => visitTable(code, "/live-table"),
    ({ message }) => {
      document.querySelector("[role=alert]").textContent = `No table was opened. ${message}`;
    },
  );

document.getElementById("new").onclick = () => open("", document.querySelector("select").value);
const picker = /** @type {HTMLInputElement} */ (document.querySelector("input[type=file]"));
picker.onchange = () => picker.files[0] && open(picker.files[0]);
