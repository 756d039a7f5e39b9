import type { Fault } from "../../model/diagnosis.ts";

// What tools print about a fault. Each pattern is tried on one trimmed line, less the runner's `##[error]`.

/** A bare word such as "timeout" or "ECONNRESET" is no fault: these are the forms in which tools report one. */
export const FAULTS: Record<Fault, readonly RegExp[]> = {
  runner: [
    /runner has received a shutdown signal|lost communication with the server|not acquired by Runner/i,
    /hosted runner encountered an error|internal error when running your job|while awaiting a runner/i,
    /job was not started because it repeatedly failed to be acquired|request was rejected by the remote provider/i,
    /^Failed to (?:download action|resolve action download info).*(?:\b5\d\d\b|unavailable|timeout|Internal Server)/i,
  ],
  disk: [
    /^(?!.*(?:watch|inotify)).*(?:No space (?:left )?on device|\bENOSPC\b)|not enough space on the disk|Disk quota exceeded/i,
    /You don't have enough free space/,
  ],
  memory: [
    /heap out of memory|\bOutOfMemoryError\b|Cannot allocate memory|\bENOMEM\b|\bOOMKilled\b|^MemoryError\b/i,
    /(?:^|error: |runtime: )out of memory|^Killed$|: +\d+ Killed\b|\bexit code:? 137\b|signal: (?:killed|9\b)/i,
    /Killed signal terminated program|daemon disappeared unexpectedly/,
  ],
  lock: [
    /Could not get lock|Unable to acquire the dpkg|Timeout waiting to lock|Error acquiring the state lock/i,
    /Unable to create '.*\.lock': File exists|\bEBUSY: resource busy or locked/i,
  ],
  network: [
    // Names and connections.
    /(?:\b(?:read|write|connect|getaddrinfo|code:?|errno|error:?|request:)|\bERR!) '?E(?:CONNRESET|TIMEDOUT|AI_AGAIN|NOTFOUND|NETUNREACH|HOSTUNREACH)\b/i,
    /(?::|code) ESOCKETTIMEDOUT|: (?:socket hang up|Socket timeout)|^(?:socket hang up|Request timeout: \/)|\bnpm (?:error|ERR!) (?:network\b|code E5\d\d)/,
    /Could(?: not|n't) resolve host|Temporary failure (?:in name resolution|resolving)|Network is unreachable|name or address could not be resolved/i,
    /Connection reset by peer|[:>▶] (?:Connection reset|(?:Connection|Connect|Read|operation) timed out)\b|forcibly closed by the remote host/i,
    /TLS handshake timeout|\b(?:dial|read) tcp .*i\/o timeout|\b(?:Read|Connect)TimeoutError\b|\bNet::(?:Open|Read)Timeout\b/i,
    /Client\.Timeout (?:exceeded|of \d)|stream error: .*INTERNAL_ERROR|\bhttp2: (?:server sent GOAWAY|client connection lost)/i,
    /(?:Failed to|Could not) connect to .*(?:timed out|port 443\b)|\bconnect to host .*timed out|ECONNREFUSED \S+:443\b/i,
    // libcurl's errors of transport, as curl, Cargo, Composer and mamba number them.
    /(?:\bcurl: \(|\bcurl error \(?|\bDownload error \(|(?:^|: )\[(?=\d+\] [A-Z]))(?:6|16|18|28|35|52|55|56|92)\b/,
    // An answer that was cut short.
    /\bRPC failed[;,] (?:curl|HTTP 5)|remote end hung up unexpectedly|^fatal: early EOF|\bIncompleteRead\(|\bChunkedEncodingError\b/i,
    /Premature end of Content-Length|response ended prematurely|Remote end closed connection|Mirror sync in progress|Hash Sum mismatch|attempts to download the nupkg/i,
    /^gzip: stdin: unexpected end of file|tar: Unexpected EOF in archive|^error: Fail extracting tarball/,
    // A server that is down or busy. A 500 is as often the tested code's own, so it counts here only in a downloader's words.
    /\b(?:502\W+Bad Gateway|503\W+Service (?:Temporarily )?Unavailable|504\W+Gateway Time-?out|429\W+Too Many Requests)|\btoomanyrequests:/i,
    /(?:URL returned error:|unexpected HTTP (?:response|status):|not indicate success:|Received status code|response from .*, got) (?:429|5\d\d)\b/i,
    /remote server returned an error: \(5\d\d\)|\bERR_PNPM_FETCH_5\d\d|\berror code: 52\d\b|^remote: Internal Server Error|\bCondaHTTPError: HTTP (?:000|5\d\d)/,
    /\bservice responded with (?:429|5\d\d)|Our services aren't available right now|No server is currently available to service your request/i,
    /\bkeyserver receive failed: (?:Server indicated|End of file|Cannot assign)|_exchange_identification: .*(?:closed|reset)/,
    /^Failed to \w+Artifacts?: .*(?:Failed|Unable) to make request(?!.*\(40\d\))/,
  ],
};

/** These are a fault of the network only where they are about a transfer from another host. */
export const TRANSFER_FAULTS = [
  /\b(?:status(?:[ _]?code)?|HTTP(?:\/[\d.]+)?|error|returned|respon[sd]\w*(?: with| code)?|code|got)\W{1,4}(?:429|5[0-3]\d)\b(?![.:]\d)/i,
  /\bInternal Server Error\b|\bBad Gateway\b|\bService (?:Temporarily )?Unavailable\b|\bGateway Time-?out\b|\bToo Many Requests\b/i,
  /\bunexpected[ _](?:EOF|end of file)\b|: EOF\b|\bcontext deadline exceeded|\bbroken pipe\b|\bpremature(?:ly)? (?:EOF|close|end)|\bBytes read \d+ but wanted/i,
  /\btimed out\b(?! waiting)|\b(?:request|connect(?:ion)?|read|socket|i\/o|network|idle) time-?out\b|\bTimeout (?:was reached|awaiting)|TimeoutException\b/i,
  /\bconnection (?:was )?(?:reset|closed|aborted|broken|failed|refused|lost|terminated|error)\b|\b(?:unable|failed|could not|couldn't|cannot) (?:to )?(?:connect|establish)\b/i,
  /\bE(?:CONN(?:RESET|REFUSED|ABORTED)|TIMEDOUT|PIPE)\b|\bUND_ERR_(?:SOCKET|\w+_TIMEOUT)|\bother side closed\b|Error: aborted$|\bfailed to respond\b/,
  /\bno such host\b|\bserver misbehaving\b|\bdns error\b|\bUnknownHostException\b|\bName or service not known|\bNo route to host|\bnetwork error\b/i,
  /\b(?:SSL|TLS)[ _](?:connect |read |recv )?error|\bSSL_ERROR_SYSCALL\b|\bterminated the handshake|\bgnutls_handshake\b|\bbad record mac\b|\bnon-properly terminated/i,
  /\berror (?:sending request|decoding response body|reading a body)\b|\bTried to reconnect at offset|\bWinHttp\w+\(\) failed|\bFile has unexpected size/i,
  /\bfail\w*\W{1,4}timeout\b|\bdue to (?:a )?timeout|\bexecution expired|\bfetch failed$|\bnxdomain\b|\bMax retries exceeded|\bwhen performing the request/i,
  // The forms that Go, libgit2, Java and Python keep for an error of transport, whatever it was.
  /\b(?:Get|Head|Post|Put|Patch) "https?:\S+": (?!unauthorized|denied|unknown|unsupported|no basic auth|.*\b40\d\b)|\b(?:dial|read|write) tcp\b|\bclass=(?:Net|Ssl)\b/,
  /\bjava\.net\.(?:Socket|Connect|NoRoute)\w*Exception|\b(?:NewConnection|Protocol|ConnectionReset)Error\b|\bRemoteDisconnected\b|\burlopen error\b/,
  // libcurl's words, in tools that leave out its number.
  /\bFailure when receiving data|\bEmpty reply from server|\bRecv failure|\bHTTP2 framing layer|\bnot closed cleanly|\btransfer closed with|\bpartial file\b/i,
  /\btoo many 5\d\d\b|: 50[0234](?: |$)|\bServer Error\b|\btemporar(?:y error|ily unavailable)|\bfailed after \d+ (?:retries|attempts)|\b(?:progress|download) stalled/i,
];

/** The words of a transfer, for a tool that names no host. Node's `fetch` fails alike for any host. */
export const TRANSFER =
  /(?<![a-z])(?:download|upload|(?<!TypeError: )fetch|pull(?!.request)|push(?:ing| to)|clon(?:e|ing)|transfer|retriev|registry|mirror|npm (?:error|ERR!) (?:network|code))/i;
