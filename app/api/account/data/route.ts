import { handleDownload } from '@/server/account/download';
import { currentServices } from '@/server/services';

export function GET(request: Request): Promise<Response> {
  return handleDownload(currentServices(), request);
}
