const HOST = String.raw`['"[]?([a-z\d][\w.-]*)`;

/** The places in which tools name the host that they tried to reach. */
const MENTIONS = [
  String.raw`\b(?:https?|ftp|wss?|git|ssh|tcp)://(?:[^\s/@]*@)?${HOST}`,
  String.raw`\b(?:getaddrinfo E[A-Z_]+|UnknownHostException:|resolve host(?:name| address)?:?|failure resolving|Failed to resolve(?= ')|tcp:? lookup|translate host name) ${HOST}`,
  String.raw`\b(?:host(?:name)?|address)(?:=|: )(?=['"])${HOST}`,
  String.raw`(?:\bconnect E[A-Z]+ |\bdial tcp |->|\bconnect(?:ed|ing|ion)? to (?:host )?)${HOST}(?=:\d|:http| port \d| \(|/[\d.]+:\d)`,
  String.raw`(?<![\w.-])(localhost|127\.0\.0\.1|0\.0\.0\.0|(?<![\w:])::1)(?![\w-]|\.\w|:53\b|:\d+->)`,
].map((source) => new RegExp(source, "gi"));

const LOCAL_NAME = /^[^.]+\.?$|\.(?:local|localhost|localdomain|internal|svc|test)\.?$/i;
const LOCAL_ADDRESS = /^(?:0|10|127|192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+)+$/;

function hostsIn(line: string): string[] {
  return MENTIONS.flatMap((mention) => [...line.matchAll(mention)].flatMap(([, host]) => host ?? []));
}

/** A service or a server that the job itself runs is part of what is tested. */
function isOwn(host: string): boolean {
  return LOCAL_NAME.test(host) || LOCAL_ADDRESS.test(host);
}

export function namesOwnHost(line: string): boolean {
  return hostsIn(line).some(isOwn);
}

export function namesOtherHost(line: string): boolean {
  return hostsIn(line).some((host) => !isOwn(host));
}
