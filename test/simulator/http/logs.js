/** The storage host that job logs redirect to. It is another origin, so it must never be sent the token. */
export function logHandler(github) {
  return ({ method, url, headers }, response) => {
    github.logRequests.push({ method, path: url, headers });
    const job = github.world.jobs.get(Number(/^\/logs\/(\d+)/.exec(url)?.[1]));
    if (!job) return response.writeHead(404).end();

    const log = Buffer.from(job.log ?? "");
    const range = parseRange(headers.range, log.length);
    if (!range) return send(response, 200, log);
    if (range.start > range.end) return send(response, 416, "", { "content-range": `bytes */${log.length}` });
    const contentRange = `bytes ${range.start}-${range.end}/${log.length}`;
    return send(response, 206, log.subarray(range.start, range.end + 1), { "content-range": contentRange });
  };
}

function parseRange(header, size) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header ?? "") ?? [];
  if (from) return { start: Number(from), end: Math.min(to ? Number(to) : size, size - 1) };
  return to ? { start: Math.max(0, size - Number(to)), end: size - 1 } : undefined;
}

function send(response, status, body, headers) {
  const fixed = { "content-type": "text/plain", "accept-ranges": "bytes", "content-length": body.length };
  response.writeHead(status, { ...fixed, ...headers }).end(body);
}
