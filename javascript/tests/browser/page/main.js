// Answers in the page and in a worker, and sends both to the test.

import { answer } from "./answer.js";

const inWorker = new Promise((resolve) => {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = ({ message }) => resolve(`the worker failed: ${message}`);
});

Promise.all([answer().catch(String), inWorker]).then((answers) => {
  fetch(new URLSearchParams(location.search).get("report"), { method: "POST", mode: "no-cors", body: JSON.stringify(answers) });
});
