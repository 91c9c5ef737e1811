// Why a table's socket does not open, as far as the page and the host can tell.
import { loading } from "./flutter-client.js";

export const NO_STORAGE =
  "This browser is blocking site data, so it cannot keep a seat. Allow cookies and site data for this address, or use another browser.";

export function likelyCause(ways) {
  if (!ways) return "The host is not answering. Check that it is running, and that this phone is on the same Wi-Fi.";
  if (ways.called !== location.host) {
    return "A proxy in front of the host is changing its name. Whoever runs the proxy must have it pass on the Host header.";
  }
  if (!ways.is_known) {
    return `The host does not know itself by the name ${location.hostname}. Whoever runs it can start it with --address ${location.origin}`;
  }
  if (location.protocol === "http:" && navigator.vendor.startsWith("Apple")) {
    return "The host answers, but Safari will not hold a line to it, as often happens on a local network. Another address may work, or closing Safari and opening it again.";
  }
  return "The host answers, but a live line to it does not open. A proxy, a VPN or a filter on this network may be blocking WebSockets.";
}

// With none, it takes the last offer away.
export function offerAddresses(addresses = []) {
  document.getElementById("addresses")?.remove();
  const others = addresses.filter((address) => new URL(address).origin !== location.origin);
  if (!others.length) return;
  const offer = Object.assign(document.createElement("p"), { id: "addresses" });
  offer.append("Or try the host at another address. A seat taken at this one does not follow by itself.");
  for (const address of others) {
    const href = `${address}/table/${location.pathname.split("/").at(-1)}`;
    const link = Object.assign(document.createElement("a"), { href, textContent: new URL(address).host });
    link.style.cssText = "display: block; padding: 13px; color: inherit; font-weight: bold";
    offer.append(link);
  }
  loading.append(offer);
}
