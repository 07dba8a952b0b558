import { currentServices } from '@/server/services';

export function POST(request: Request): Promise<Response> {
  return currentServices().auth.handle(request);
}
