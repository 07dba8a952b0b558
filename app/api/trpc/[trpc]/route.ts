import { currentServices } from '@/server/services';
import { handleTrpc } from '@/server/trpc/handler';

export function POST(request: Request): Promise<Response> {
  return handleTrpc(currentServices(), request);
}
