/**
 * Piscina first tries to `require` its worker. On Node 20, a thread that is ended while it requires an
 * ES module aborts the whole process. So Piscina is given this file, and awaits what it exports.
 */
module.exports = import('node:worker_threads')
  .then(({ workerData }) => import(workerData))
  .then((worker) => worker.default);
