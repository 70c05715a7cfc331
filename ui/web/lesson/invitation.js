// The address, the code and the QR code with which a class joins.

/** @import { Invitation } from "../types.js" */

import { h } from "../dom.js";
import { message } from "../messages.js";

/** @param {Invitation} invitation */
export function invitationView({ address, otherAddresses, code, qr }) {
  const addresses = otherAddresses.join(", ");
  return h(
    ".lesson-invitation",
    h(
      "",
      h("p", message("room-open")),
      h("p.join-address", address),
      h("p", message("room-type")),
      h("p.join-code", code),
      addresses && h("p", message("room-other-addresses", { addresses })),
    ),
    h("", h("img", { src: qr, alt: message("room-qr") }), h("p", message("room-scan"))),
  );
}
