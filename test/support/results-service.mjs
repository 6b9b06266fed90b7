// A loopback stand-in for GitHub's artifact service, enough for @actions/artifact 6 to upload, list and download.
import { once } from 'node:events';
import { createServer } from 'node:http';

/** The unsigned token of a job in one attempt of a workflow run. */
function token(attempt) {
  const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  return `${part({ alg: 'none' })}.${part({ scp: `Actions.Results:run:attempt-${attempt}` })}.`;
}

/** `artifacts` are there from the start: `{ name, job, zip }`, from another service or made up. */
export async function startResultsService(artifacts = []) {
  const stored = [];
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

  function serveBlob(request, url, body, response) {
    const artifact = stored.find(({ id }) => url.pathname.endsWith(`/${id}.zip`));
    if (request.method === 'GET')
      return response.writeHead(200, { 'content-type': 'application/zip' }).end(artifact.zip);
    if (url.searchParams.get('comp') === 'block') {
      artifact.blocks.set(url.searchParams.get('blockid'), body);
    } else {
      const order = [...String(body).matchAll(/<Latest>(.*?)<\/Latest>/g)];
      artifact.zip = Buffer.concat(order.map(([, id]) => artifact.blocks.get(id)));
    }
    return response.writeHead(201).end();
  }

  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const url = new URL(request.url, origin());
    if (!url.pathname.startsWith('/twirp/')) return serveBlob(request, url, body, response);
    const [status, reply] = methods[url.pathname.split('/').pop()](JSON.parse(body));
    return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  return {
    artifacts: stored,
    environment: (attempt) => ({ ACTIONS_RESULTS_URL: `${origin()}/`, ACTIONS_RUNTIME_TOKEN: token(attempt) }),
  };
}
