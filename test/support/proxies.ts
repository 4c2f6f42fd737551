// Loopback proxies that let a test act at a chosen message, so that the product needs no hooks for tests.
import { once } from "node:events";
import { createServer as createHttpServer, request as httpRequest } from "node:http";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { afterTest } from "./run.ts";

/** `before`: the server has not seen the message. `after`: it has acted on all of a round trip, and the client has not heard. */
export type Moment = { when: "before" | "after"; text: string; connection: object };
/** Returns true to cut the connection there. */
export type Interceptor = (moment: Moment) => boolean | Promise<boolean>;

const host = "127.0.0.1";
const readyForQuery = Buffer.from("Z\0\0\0\x05", "latin1");

/** The size of the first whole message. Those that open a connection have no type byte. */
function messageSize(bytes: Buffer) {
  if (bytes.length < 5) return undefined;
  const size = bytes[0] === 0 ? bytes.readInt32BE(0) : bytes.readInt32BE(1) + 1;
  return size <= bytes.length ? size : undefined;
}

function sqlOf(message: Buffer) {
  const fields = message.subarray(5).toString().split("\0");
  return { Q: fields[0], P: fields[1] }[String.fromCharCode(message[0])];
}

export async function proxyPostgres(port: number, intercept: Interceptor) {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host, port, noDelay: true });
    const cut = () => {
      for (const socket of [client, upstream]) sockets.delete(socket.destroy());
    };
    for (const socket of [client, upstream]) sockets.add(socket.on("error", () => {}));
    const running: string[] = [];

    const sendOn = async () => {
      let bytes = Buffer.alloc(0);
      for await (const chunk of client) {
        bytes = Buffer.concat([bytes, chunk]);
        for (let size = messageSize(bytes); size; size = messageSize(bytes)) {
          const text = sqlOf(bytes.subarray(0, size));
          if (text !== undefined && (await intercept({ when: "before", text, connection: client }))) return;
          if (text !== undefined) running.push(text);
          upstream.write(bytes.subarray(0, size));
          bytes = bytes.subarray(size);
        }
      }
    };
    const answer = async () => {
      for await (const chunk of upstream) {
        if (running.length > 0 && chunk.subarray(-6, -1).equals(readyForQuery)) {
          const text = running.splice(0).join(";\n");
          if (await intercept({ when: "after", text, connection: client })) return;
        }
        client.write(chunk);
      }
    };
    Promise.race([sendOn(), answer()]).then(cut, cut);
  });
  await once(server.listen(0, host), "listening");
  afterTest(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return (server.address() as AddressInfo).port;
}

/** A message's text is its method and path. `refusal` can give a status to answer with in place of the server. */
export async function proxyHttp(
  endpoint: string,
  intercept: Interceptor,
  refusal: (text: string) => number | undefined = () => undefined,
) {
  const server = createHttpServer(async (request, response) => {
    const { method, url = "", socket: connection } = request;
    const { expect: _, ...headers } = request.headers;
    const text = `${method} ${url.split("?")[0]}`;
    try {
      const body = await buffer(request);
      const status = refusal(text);
      if (status) return void response.writeHead(status).end();
      if (await intercept({ when: "before", text, connection })) return void connection.destroy();
      const [answer] = await once(httpRequest(endpoint + url, { method, headers, agent: false }).end(body), "response");
      const content = await buffer(answer);
      if (await intercept({ when: "after", text, connection })) return void connection.destroy();
      response.writeHead(answer.statusCode, answer.headers).end(content);
    } catch {
      connection.destroy();
    }
  });
  await once(server.listen(0, host), "listening");
  afterTest(() => void server.close().closeAllConnections());
  return `http://${host}:${(server.address() as AddressInfo).port}`;
}
