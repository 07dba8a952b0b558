import { startServer } from '@/server/start';

const port = Number(process.env.PORT ?? 3000);
const { url, notices } = await startServer({ host: '127.0.0.1', port, data: 'data', dev: true });
console.log(`Specimen is running at ${url.origin}, and reloads its pages as they change`);
for (const notice of notices) console.log(notice);
