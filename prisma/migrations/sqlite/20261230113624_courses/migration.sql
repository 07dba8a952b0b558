-- CreateTable
CREATE TABLE "Link" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "purpose" TEXT NOT NULL,
    "userId" TEXT,
    "label" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "usedAt" DATETIME,
    CONSTRAINT "Link_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Course" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "title" TEXT NOT NULL,
    "zone" TEXT NOT NULL,
    "joinCode" TEXT,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Member" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "courseId" TEXT NOT NULL,
    "userId" TEXT,
    "role" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "studentId" TEXT,
    "lmsId" TEXT,
    "login" TEXT,
    "section" TEXT,
    "invitation" TEXT,
    "removedAt" DATETIME,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Member_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Member_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ProblemSet" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "courseId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "opensAt" DATETIME NOT NULL,
    "dueAt" DATETIME NOT NULL,
    "closesAt" DATETIME NOT NULL,
    "limitMinutes" INTEGER,
    "tries" INTEGER NOT NULL,
    "scoring" TEXT NOT NULL,
    "latePenalty" INTEGER NOT NULL,
    "publishedAt" DATETIME,
    "releaseAt" DATETIME,
    "needsVariants" BOOLEAN NOT NULL DEFAULT false,
    "generatingUntil" DATETIME,
    "generationError" TEXT,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "ProblemSet_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Item" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "setId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "level" INTEGER NOT NULL,
    "points" REAL NOT NULL,
    "sampleId" TEXT NOT NULL,
    "pinned" BOOLEAN NOT NULL DEFAULT false,
    "dropped" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "Item_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Item_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "Variant" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Paper" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "setId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "extraMinutes" INTEGER NOT NULL DEFAULT 0,
    "extendedDueAt" DATETIME,
    "reprievedUntil" DATETIME,
    "startedAt" DATETIME,
    "endsAt" DATETIME,
    "closedAt" DATETIME,
    "closedBy" TEXT,
    CONSTRAINT "Paper_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Paper_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Response" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "paperId" TEXT NOT NULL,
    "itemId" TEXT NOT NULL,
    "try" INTEGER NOT NULL,
    "variantId" TEXT NOT NULL,
    "fingerprint" TEXT,
    "answer" TEXT NOT NULL DEFAULT '',
    "form" TEXT,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "writer" TEXT,
    "savedAt" DATETIME,
    "seconds" INTEGER NOT NULL DEFAULT 0,
    "gradedAt" DATETIME,
    "status" TEXT,
    "score" REAL,
    "understood" TEXT,
    "feedback" TEXT,
    "misconception" TEXT,
    "keyId" TEXT,
    CONSTRAINT "Response_paperId_fkey" FOREIGN KEY ("paperId") REFERENCES "Paper" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Response_itemId_fkey" FOREIGN KEY ("itemId") REFERENCES "Item" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Response_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Response_keyId_fkey" FOREIGN KEY ("keyId") REFERENCES "Variant" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Override" (
    "paperId" TEXT NOT NULL,
    "itemId" TEXT NOT NULL,
    "points" REAL NOT NULL,
    "reason" TEXT NOT NULL,

    PRIMARY KEY ("paperId", "itemId"),
    CONSTRAINT "Override_paperId_fkey" FOREIGN KEY ("paperId") REFERENCES "Paper" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Override_itemId_fkey" FOREIGN KEY ("itemId") REFERENCES "Item" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "courseId" TEXT NOT NULL,
    "setId" TEXT,
    "at" DATETIME NOT NULL,
    "actorId" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "details" TEXT NOT NULL,
    CONSTRAINT "AuditEntry_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "AuditEntry_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "isAnonymous" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    "role" TEXT NOT NULL DEFAULT 'learner'
);
INSERT INTO "new_User" ("createdAt", "email", "emailVerified", "id", "image", "isAnonymous", "name", "updatedAt") SELECT "createdAt", "email", "emailVerified", "id", "image", "isAnonymous", "name", "updatedAt" FROM "User";
DROP TABLE "User";
ALTER TABLE "new_User" RENAME TO "User";
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");
CREATE TABLE "new_Variant" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "type" TEXT NOT NULL,
    "level" INTEGER NOT NULL,
    "generatorVersion" INTEGER NOT NULL,
    "seed" BIGINT NOT NULL,
    "body" TEXT NOT NULL,
    "keyVersion" INTEGER NOT NULL DEFAULT 1
);
INSERT INTO "new_Variant" ("body", "generatorVersion", "id", "level", "seed", "type") SELECT "body", "generatorVersion", "id", "level", "seed", "type" FROM "Variant";
DROP TABLE "Variant";
ALTER TABLE "new_Variant" RENAME TO "Variant";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Link_userId_idx" ON "Link"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Course_joinCode_key" ON "Course"("joinCode");

-- CreateIndex
CREATE UNIQUE INDEX "Member_invitation_key" ON "Member"("invitation");

-- CreateIndex
CREATE INDEX "Member_userId_idx" ON "Member"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Member_courseId_userId_key" ON "Member"("courseId", "userId");

-- CreateIndex
CREATE INDEX "ProblemSet_courseId_idx" ON "ProblemSet"("courseId");

-- CreateIndex
CREATE INDEX "ProblemSet_needsVariants_idx" ON "ProblemSet"("needsVariants");

-- CreateIndex
CREATE INDEX "Item_setId_idx" ON "Item"("setId");

-- CreateIndex
CREATE INDEX "Item_sampleId_idx" ON "Item"("sampleId");

-- CreateIndex
CREATE INDEX "Paper_memberId_idx" ON "Paper"("memberId");

-- CreateIndex
CREATE INDEX "Paper_closedAt_endsAt_idx" ON "Paper"("closedAt", "endsAt");

-- CreateIndex
CREATE UNIQUE INDEX "Paper_setId_memberId_key" ON "Paper"("setId", "memberId");

-- CreateIndex
CREATE UNIQUE INDEX "Response_fingerprint_key" ON "Response"("fingerprint");

-- CreateIndex
CREATE INDEX "Response_itemId_idx" ON "Response"("itemId");

-- CreateIndex
CREATE INDEX "Response_variantId_idx" ON "Response"("variantId");

-- CreateIndex
CREATE INDEX "Response_keyId_idx" ON "Response"("keyId");

-- CreateIndex
CREATE UNIQUE INDEX "Response_paperId_itemId_try_key" ON "Response"("paperId", "itemId", "try");

-- CreateIndex
CREATE INDEX "Override_itemId_idx" ON "Override"("itemId");

-- CreateIndex
CREATE INDEX "AuditEntry_courseId_id_idx" ON "AuditEntry"("courseId", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_setId_idx" ON "AuditEntry"("setId");
