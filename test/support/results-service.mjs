// A loopback stand-in for GitHub's artifact service, enough for @actions/artifact 6 to upload, list and download.
import { once } from 'node:events';
import { createServer } from 'node:http';

/** The unsigned token of a job in one attempt of a workflow run. */
function token(attempt) {
  const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  return `${part({ alg: 'none' })}.${part({ scp: `Actions.Results:run:attempt-${attempt}` })}.`;
}

/**
 * `artifacts` are there from the start: `{ name, job, zip }`, from another service or made up.
 * `troubles` lists, for a method, `PUT` or `GET`, what becomes of its requests in turn. The connection is reset `before`
 * the request takes effect, `after` it, or `midway` through the answer; `damaged` adds a byte to the answer; and
 * `[status, message]` is a refusal.
 */
export async function startResultsService(artifacts = [], troubles = {}) {
  const stored = [];
  const calls = [];
  // Ids fall, since on GitHub they do not rise with time.
  const add = (artifact) => stored[stored.push({ ...artifact, id: String(9000 - stored.length) }) - 1];
  for (const artifact of artifacts) add({ job: 'attempt-1', size: artifact.zip.length, ...artifact });

  const origin = () => `http://127.0.0.1:${server.address().port}`;
  // Azure's client reads a URL with an IP host as /account/container/blob.
  const blobUrl = ({ id }) => `${origin()}/account/container/${id}.zip?sig=signature`;
  // A name is taken only within its attempt.
  const find = (request) =>
    stored.find(({ name, job }) => name === request.name && job === request.workflow_job_run_backend_id);
  const listing = ({ id, name, job, size, digest }) => ({
    workflow_run_backend_id: 'run',
    workflow_job_run_backend_id: job,
    database_id: id,
    name,
    size,
    digest,
  });

  const methods = {
    CreateArtifact(request) {
      if (find(request)) return [409, { code: 'already_exists', msg: 'an artifact with this name already exists' }];
      const { name, workflow_job_run_backend_id: job, expires_at: expiresAt } = request;
      return [200, { ok: true, signed_upload_url: blobUrl(add({ name, job, expiresAt, blocks: new Map() })) }];
    },
    FinalizeArtifact(request) {
      const { id } = Object.assign(find(request), { size: request.size, digest: request.hash });
      return [200, { ok: true, artifact_id: id }];
    },
    ListArtifacts({ id_filter }) {
      return [200, { artifacts: stored.filter(({ id, size }) => size && (id_filter ?? id) === id).map(listing) }];
    },
    GetSignedArtifactURL: (request) => [200, { signed_url: blobUrl(find(request)) }],
  };

  function serveBlob(request, url, body) {
    const artifact = stored.find(({ id }) => url.pathname.endsWith(`/${id}.zip`));
    if (request.method === 'GET') return [200, 'application/zip', artifact.zip];
    if (url.searchParams.get('comp') === 'block') {
      artifact.blocks.set(url.searchParams.get('blockid'), body);
    } else {
      const order = [...String(body).matchAll(/<Latest>(.*?)<\/Latest>/g)];
      artifact.zip = Buffer.concat(order.map(([, id]) => artifact.blocks.get(id)));
    }
    return [201, 'text/plain', Buffer.alloc(0)];
  }

  const json = ([status, reply]) => [status, 'application/json', Buffer.from(JSON.stringify(reply))];

  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const url = new URL(request.url, origin());
    const call = url.pathname.startsWith('/twirp/') ? url.pathname.split('/').pop() : request.method;
    const trouble = troubles[call]?.[calls.filter((earlier) => earlier === call).length];
    calls.push(call);
    const reset = () => request.socket.resetAndDestroy();
    const serve = () => (call in methods ? json(methods[call](JSON.parse(body))) : serveBlob(request, url, body));
    if (trouble === 'before') return reset();
    const [status, type, reply] = Array.isArray(trouble) ? json([trouble[0], { msg: trouble[1] }]) : serve();
    if (trouble === 'after') return reset();
    response.writeHead(status, { 'content-type': type });
    // The pause lets the client read the first half, which a reset would otherwise discard.
    if (trouble === 'midway') return response.write(reply.subarray(0, reply.length / 2), () => setTimeout(reset, 200));
    return response.end(trouble === 'damaged' ? Buffer.concat([reply, Buffer.alloc(1)]) : reply);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  return {
    artifacts: stored,
    calls,
    environment: (attempt) => ({ ACTIONS_RESULTS_URL: `${origin()}/`, ACTIONS_RUNTIME_TOKEN: token(attempt) }),
  };
}
