// The page that a teacher projects while the class plays by itself.

/** @import { RoomCall } from "../types.js" */

import { parameter } from "../address.js";
import { button, fill, h, refill, toast } from "../dom.js";
import { patiently } from "../link.js";
import { message } from "../messages.js";
import { loadSheets } from "../sheets.js";
import { invitationView } from "./invitation.js";

const POLL_MS = 3000;

/** @param {HTMLElement} root */
export async function mount(root) {
  const [hitch, inviting, dealing, attendance] = [h(""), h(""), h(".row"), h("p", { role: "status" })];

  /** @param {RoomCall} asked */
  async function ask(asked) {
    const { invitation, taken = 0, places = 0, deal, error } = await patiently("room", asked, hitch);
    if (!invitation) {
      toast(error ?? "");
      return;
    }
    refill(inviting, invitation, () => invitationView(invitation));
    refill(attendance, taken, () => message("room-taken", { taken, places }));
    refill(dealing, deal, () => deal && dealView(deal));
  }

  /** @param {string} deal */
  function dealView(deal) {
    const word = new URL(deal, location.origin).searchParams.get("deal") ?? "";
    return [
      h("p", { dir: "auto" }, message("room-deal", { word })),
      button("", { onclick: () => ask({ deal: "" }) }, message("room-deal-off")),
    ];
  }

  async function freePlaces() {
    await ask({ free_places: true });
    toast(message("room-freed"));
  }

  async function poll() {
    if (root.isConnected) {
      await ask({});
      setTimeout(poll, POLL_MS);
    }
  }

  await loadSheets("figures/large-type", "figures/figures", "lesson/scene");
  const freeing = button("", { onclick: freePlaces }, message("room-free"));
  const teaching = h("a.button.main", { href: "/teach" }, message("room-teach"));
  fill(root, hitch, h(".felt.large-type.lesson-room", inviting, dealing, h(".row", attendance, freeing, teaching)));
  const deal = parameter("onward");
  if (deal) {
    await ask({ deal });
    history.replaceState(null, "", location.pathname); // Or a refresh would show the deal, and share its deck, again.
  }
  poll();
}
