// The baseline: a Node process that makes one request, reads the answer and exits.
const url = `${process.env.GITHUB_API_URL}/graphql`;
const body = JSON.stringify({ query: "{ viewer { login } }" });
const exit = () => process.exit();

if (process.argv[2] === "fetch") {
  fetch(url, { method: "POST", body })
    .then((response) => response.json())
    .then(exit);
} else {
  require("node:http")
    .request(url, { method: "POST" }, (response) => response.resume().on("end", exit))
    .end(body);
}
