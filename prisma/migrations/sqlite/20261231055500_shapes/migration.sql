-- AlterTable
ALTER TABLE "Variant" ADD COLUMN "shape" TEXT;

-- CreateIndex
CREATE INDEX "Variant_shape_idx" ON "Variant"("shape");
