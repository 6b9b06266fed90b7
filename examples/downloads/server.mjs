// The answers that a folder of files cannot give.
import { createServer } from 'node:http';

createServer((request, response) => {
  if (request.url === '/old') response.writeHead(301, { Location: '/new' }).end();
  else if (request.url === '/new') response.end('You have arrived.\n');
  else response.writeHead(503).end();
}).listen(Number(process.argv[2]), '127.0.0.1');
