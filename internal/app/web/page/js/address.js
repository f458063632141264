// The URL holds the starting position, in the parameters that the API takes.

import * as api from "./api.js";

/** @import { Session } from "./session.js" */

const example = { position: "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0" };

/**
 * Opens the position in the URL, now and after Back or Forward. If it is bad, the first
 * published example stands in, so that there is always a board.
 * @param {Session} session
 * @param {(error: unknown) => void} onBadLink
 * @returns {() => void} writes the session's start to the URL
 */
export function followAddress(session, onBadLink) {
  /** @type {api.Position | undefined} The position that the URL gave. */
  let linked;

  function read() {
    const query = new URLSearchParams(location.search);
    const position = query.get("position");
    const params = position === null ? example : { position, face_up: query.get("face_up") ?? "" };
    session.load(async (signal) => {
      const hint = await api.hint(params, signal).catch((error) => {
        if (!(error instanceof api.Refusal)) throw error;
        onBadLink(error);
        return api.hint(example, signal);
      });
      linked = hint.position;
      return hint;
    });
  }

  addEventListener("popstate", read);
  read();

  return () => {
    const { position } = session.start;
    const search = `?${new URLSearchParams(api.paramsOf(position))}`.replaceAll("%2C", ",");
    // A position that came from the URL is only tidied: a new entry would undo each Back.
    if (position === linked) history.replaceState(null, "", search);
    else if (search !== location.search) history.pushState(null, "", search);
  };
}
