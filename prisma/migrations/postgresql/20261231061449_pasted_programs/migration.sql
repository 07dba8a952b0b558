-- AlterTable
ALTER TABLE "Item" ADD COLUMN     "about" TEXT,
ALTER COLUMN "level" DROP NOT NULL;

-- AlterTable
ALTER TABLE "Variant" ALTER COLUMN "level" DROP NOT NULL,
ALTER COLUMN "seed" DROP NOT NULL;

-- CreateTable
CREATE TABLE "Paste" (
    "id" TEXT NOT NULL,
    "setId" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Paste_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Paste_setId_idx" ON "Paste"("setId");

-- AddForeignKey
ALTER TABLE "Paste" ADD CONSTRAINT "Paste_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet"("id") ON DELETE CASCADE ON UPDATE CASCADE;
