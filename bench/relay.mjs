// A loopback relay that makes each round trip longer, as between a CI runner and its database.
import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Gives the port that reaches the server with this delay, and a count of the times that a client waited for it. */
export async function startRelay({ host, port }, roundTripMs) {
  const later = (work) => setTimeout(work, roundTripMs / 2);
  const relay = { trips: 0 };
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host, port, noDelay: true });
    let isAnswered = true;
    client.on("data", () => {
      if (isAnswered) relay.trips++;
      isAnswered = false;
    });
    upstream.on("data", () => (isAnswered = true));
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      from.on("data", (bytes) => later(() => to.write(bytes)));
      from.on("close", () => later(() => to.end())).on("error", () => {});
    }
  });
  await once(server.listen(0, host), "listening");
  return Object.assign(relay, { port: server.address().port, close: () => server.close() });
}
