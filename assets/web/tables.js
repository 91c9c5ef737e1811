// Reaching the host's live tables. A seat's secret stays in this browser, and is never in a link.
const inFiles = document.baseURI.endsWith("/table/files/");
export const APP = new URL(inFiles ? "../../" : "./", document.baseURI);

export function secretFor(code, given) {
  const key = `matrix-companion table ${code}`;
  const random = [...crypto.getRandomValues(new Uint8Array(32))].map((n) => n.toString(16).padStart(2, "0")).join("");
  const secret = given ?? localStorage.getItem(key) ?? random;
  localStorage.setItem(key, secret);
  return secret;
}

// Gives the table's code, or throws the host's reason.
export async function openTable(backup, newGame = "") {
  const address = new URL(`table?${new URLSearchParams(newGame ? { new: newGame } : {})}`, APP);
  const answer = await fetch(address, { method: "POST", body: backup }).catch(() => {
    throw new Error("The host did not answer.");
  });
  if (!answer.ok) throw new Error(await answer.text());
  const { code, secret } = await answer.json();
  secretFor(code, secret);
  return code;
}

export const visitTable = (code, route = "") => location.assign(new URL(`table/${code}${route && `#${route}`}`, APP));

export const tableOrders = (tell) => ({
  visit_table: visitTable,
  async find_host() {
    const answer = await fetch(new URL("table/host.json", APP), { signal: AbortSignal.timeout(4000) });
    return (await answer.json()).tables === true;
  },
  async open_table(backup) {
    const news = await openTable(backup).then((table) => ({ table }), ({ message }) => ({ table_fault: message }));
    await tell(news);
    return "table" in news;
  },
});
