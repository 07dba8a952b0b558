import type { IdParams } from '@/app/_lib/server';
import { handleSetExport } from '@/server/exports/download';
import { currentServices } from '@/server/services';

export async function GET(request: Request, { params }: IdParams): Promise<Response> {
  return handleSetExport(currentServices(), request, (await params).id);
}
