-- CreateTable
CREATE TABLE "Paste" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "setId" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Paste_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Item" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "setId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "level" INTEGER,
    "about" TEXT,
    "points" REAL NOT NULL,
    "sampleId" TEXT NOT NULL,
    "pinned" BOOLEAN NOT NULL DEFAULT false,
    "dropped" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "Item_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Item_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "Variant" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_Item" ("dropped", "id", "level", "pinned", "points", "position", "sampleId", "setId", "type") SELECT "dropped", "id", "level", "pinned", "points", "position", "sampleId", "setId", "type" FROM "Item";
DROP TABLE "Item";
ALTER TABLE "new_Item" RENAME TO "Item";
CREATE INDEX "Item_setId_idx" ON "Item"("setId");
CREATE INDEX "Item_sampleId_idx" ON "Item"("sampleId");
CREATE TABLE "new_Variant" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "type" TEXT NOT NULL,
    "level" INTEGER,
    "generatorVersion" INTEGER NOT NULL,
    "seed" BIGINT,
    "body" TEXT NOT NULL,
    "keyVersion" INTEGER NOT NULL DEFAULT 1,
    "shape" TEXT
);
INSERT INTO "new_Variant" ("body", "generatorVersion", "id", "keyVersion", "level", "seed", "shape", "type") SELECT "body", "generatorVersion", "id", "keyVersion", "level", "seed", "shape", "type" FROM "Variant";
DROP TABLE "Variant";
ALTER TABLE "new_Variant" RENAME TO "Variant";
CREATE INDEX "Variant_shape_idx" ON "Variant"("shape");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Paste_setId_idx" ON "Paste"("setId");
