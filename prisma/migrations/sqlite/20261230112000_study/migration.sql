-- CreateTable
CREATE TABLE "LessonRead" (
    "userId" TEXT NOT NULL,
    "lesson" TEXT NOT NULL,
    "readAt" DATETIME NOT NULL,

    PRIMARY KEY ("userId", "lesson"),
    CONSTRAINT "LessonRead_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudyProfile" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "options" TEXT NOT NULL,
    "zone" TEXT,
    "library" TEXT NOT NULL,
    "nextPosition" INTEGER NOT NULL DEFAULT 0,
    "extraNew" INTEGER NOT NULL DEFAULT 0,
    "extraDay" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "StudyProfile_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Note" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "guid" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "front" TEXT NOT NULL,
    "back" TEXT NOT NULL,
    "tags" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "modifiedAt" DATETIME NOT NULL,
    CONSTRAINT "Note_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Card" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "ordinal" INTEGER NOT NULL,
    "noteId" TEXT,
    "position" INTEGER NOT NULL,
    "retired" BOOLEAN NOT NULL DEFAULT false,
    "phase" TEXT NOT NULL,
    "step" INTEGER NOT NULL,
    "stability" REAL NOT NULL,
    "difficulty" REAL NOT NULL,
    "dueDay" INTEGER,
    "dueAt" DATETIME,
    "lastDay" INTEGER,
    "reps" INTEGER NOT NULL,
    "lapses" INTEGER NOT NULL,
    "leech" BOOLEAN NOT NULL,
    "suspended" BOOLEAN NOT NULL,
    "buriedUntil" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    CONSTRAINT "Card_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Card_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Filing" (
    "cardId" TEXT NOT NULL,
    "tag" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "queue" TEXT NOT NULL,
    "rank" REAL NOT NULL,
    "buriedUntil" INTEGER NOT NULL,

    PRIMARY KEY ("cardId", "tag"),
    CONSTRAINT "Filing_cardId_fkey" FOREIGN KEY ("cardId") REFERENCES "Card" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ReviewLog" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "userId" TEXT NOT NULL,
    "cardId" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    "day" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "event" TEXT NOT NULL,
    "rating" INTEGER,
    "queue" TEXT,
    "elapsedDays" INTEGER,
    "milliseconds" INTEGER,
    "undoesId" INTEGER,
    CONSTRAINT "ReviewLog_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "ReviewLog_cardId_fkey" FOREIGN KEY ("cardId") REFERENCES "Card" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "ReviewLog_undoesId_fkey" FOREIGN KEY ("undoesId") REFERENCES "ReviewLog" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Attempt" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "variantId" TEXT NOT NULL,
    "quizId" TEXT,
    "position" INTEGER,
    "mixedTopic" TEXT,
    "cardId" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "answeredAt" DATETIME,
    "answer" TEXT,
    "status" TEXT,
    "score" REAL,
    "understood" TEXT,
    "feedback" TEXT,
    "misconception" TEXT,
    CONSTRAINT "Attempt_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Attempt_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Attempt_quizId_fkey" FOREIGN KEY ("quizId") REFERENCES "Quiz" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Attempt_cardId_fkey" FOREIGN KEY ("cardId") REFERENCES "Card" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_Attempt" ("answer", "answeredAt", "createdAt", "feedback", "id", "misconception", "mixedTopic", "position", "quizId", "score", "status", "understood", "userId", "variantId") SELECT "answer", "answeredAt", "createdAt", "feedback", "id", "misconception", "mixedTopic", "position", "quizId", "score", "status", "understood", "userId", "variantId" FROM "Attempt";
DROP TABLE "Attempt";
ALTER TABLE "new_Attempt" RENAME TO "Attempt";
CREATE INDEX "Attempt_userId_createdAt_idx" ON "Attempt"("userId", "createdAt");
CREATE INDEX "Attempt_variantId_idx" ON "Attempt"("variantId");
CREATE INDEX "Attempt_cardId_idx" ON "Attempt"("cardId");
CREATE UNIQUE INDEX "Attempt_quizId_position_key" ON "Attempt"("quizId", "position");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "Note_userId_guid_key" ON "Note"("userId", "guid");

-- CreateIndex
CREATE INDEX "Card_noteId_idx" ON "Card"("noteId");

-- CreateIndex
CREATE UNIQUE INDEX "Card_userId_source_subject_ordinal_key" ON "Card"("userId", "source", "subject", "ordinal");

-- CreateIndex
CREATE INDEX "Filing_userId_tag_queue_rank_cardId_buriedUntil_idx" ON "Filing"("userId", "tag", "queue", "rank", "cardId", "buriedUntil");

-- CreateIndex
CREATE UNIQUE INDEX "ReviewLog_undoesId_key" ON "ReviewLog"("undoesId");

-- CreateIndex
CREATE INDEX "ReviewLog_userId_day_id_idx" ON "ReviewLog"("userId", "day", "id");

-- CreateIndex
CREATE INDEX "ReviewLog_cardId_id_idx" ON "ReviewLog"("cardId", "id");

-- CreateIndex
CREATE INDEX "ReviewLog_action_idx" ON "ReviewLog"("action");
