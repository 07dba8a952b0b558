import { currentServices } from '@/server/services';
import { handleExport } from '@/server/transfer/export';

export function GET(request: Request): Promise<Response> {
  return handleExport(currentServices(), request);
}
