import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import type { FollowedFiles } from './followed-files';

const LOOPBACK = '127.0.0.1';

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.woff2', 'font/woff2'],
]);

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

interface Asset {
  type: string;
  body: Buffer | string;
}

/** Everything is read before the first request, so that no request ever names a path on the disk. */
async function loadPage(folder: string, followsFiles: boolean): Promise<Map<string, Asset>> {
  const assets = new Map<string, Asset>();
  for (const path of await readdir(folder, { recursive: true })) {
    const type = CONTENT_TYPES.get(extname(path));
    if (type) assets.set(`/${path.replaceAll(sep, '/')}`, { type, body: await readFile(join(folder, path)) });
  }
  const index = assets.get('/index.html')!;
  if (followsFiles) {
    index.body = String(index.body)
      .replace("connect-src 'none'", "connect-src 'self'")
      .replace('</head>', '<meta name="podplan-files"></head>');
  }
  return assets.set('/', index);
}

/** Another site can point a name of its own at this address, and would then be let in as the same origin. */
function isOwnHost({ headers, socket }: IncomingMessage): boolean {
  return [LOOPBACK, 'localhost'].some((name) => headers.host === `${name}:${socket.localPort}`);
}

function send(response: ServerResponse, status: number, { type, body }: Asset): void {
  response.writeHead(status, { ...HEADERS, 'content-type': type }).end(body);
}

function refuse(response: ServerResponse, status: number, body: string): void {
  send(response, status, { type: 'text/plain; charset=utf-8', body });
}

function streamChanges(response: ServerResponse, files: FollowedFiles): void {
  response.writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' });
  response.on(
    'close',
    files.follow((version) => response.write(`data: ${version}\n\n`)),
  );
}

/** Serves the built page in `folder`, and the files if there are any. Port 0 takes any that is free. */
export async function servePage(
  folder: string,
  port: number,
  files?: FollowedFiles,
): Promise<{ server: Server; url: string }> {
  const assets = await loadPage(folder, files !== undefined);
  const { createServer } = process.getBuiltinModule('node:http');
  const server = createServer((request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    const asset = assets.get(path);
    if (!isOwnHost(request)) refuse(response, 403, 'podplan answers only to its own address.');
    else if (request.method !== 'GET' && request.method !== 'HEAD')
      refuse(response, 405, 'podplan only serves.');
    else if (asset) send(response, 200, asset);
    else if (files && path === '/files')
      send(response, 200, { type: 'application/json', body: JSON.stringify(files.present) });
    else if (files && path === '/changes') streamChanges(response, files);
    else refuse(response, 404, 'Not found.');
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}
