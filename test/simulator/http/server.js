import { once } from "node:events";
import { createServer } from "node:http";

export async function listen(handler) {
  // An idle connection that the server closes can race with the client's next request and look like a fault.
  const server = createServer({ keepAliveTimeout: 0 }, handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    async close() {
      const closed = once(server, "close");
      server.close().closeAllConnections();
      await closed;
    },
  };
}
