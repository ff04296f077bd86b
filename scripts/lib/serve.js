// A static file server on loopback, for `npm start` and the browser tests.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Answers a request and returns true, or leaves it to the files.
 * @typedef {(request: import("node:http").IncomingMessage,
 *   response: import("node:http").ServerResponse) => boolean | undefined} Intercept
 */

/**
 * Serves a folder. Port 0 takes any free one.
 * @param {string} folder
 * @param {{ port?: number, intercept?: Intercept }} [options]
 */
export async function serve(folder, { port = 0, intercept } = {}) {
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!intercept?.(request, response)) files(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
