import type { DebugRecord, Knowledge, Memory } from '@codegenie/agent-model';
import { DAY } from '@codegenie/contracts';
import { redactSecrets } from '@codegenie/sanitizer';
import { type Database, openDatabase, type Storage } from './database.ts';

const FILE = 'sessions/knowledge.db';
/** A judgment. A stale lesson is kept, and comes back if it is learnt again. */
const STALE_MS = 90 * DAY;

/** Only ever added to. */
const MIGRATIONS = [
  `CREATE TABLE debug_records (
     source TEXT PRIMARY KEY, signature TEXT NOT NULL, at TEXT NOT NULL, record TEXT NOT NULL);
   CREATE INDEX debug_records_by_signature ON debug_records (signature);
   CREATE TABLE memories (
     id INTEGER PRIMARY KEY AUTOINCREMENT, gist TEXT NOT NULL UNIQUE, text TEXT NOT NULL,
     status TEXT NOT NULL);
   CREATE TABLE occurrences (
     memory INTEGER NOT NULL, source TEXT NOT NULL, at TEXT NOT NULL, PRIMARY KEY (memory, source))`,
];

/** The database is opened when it is first needed. */
export function openKnowledge(storage: Storage): Knowledge & { close(): void } {
  let opened: Database | undefined;
  const database = (): Database => (opened ??= openDatabase(storage, FILE, MIGRATIONS));
  const now = (): string => storage.now().toISOString();

  return {
    saveDebugRecord(record) {
      const safe: DebugRecord = {
        ...record,
        symptom: redactSecrets(record.symptom),
        cause: redactSecrets(record.cause),
        fix: redactSecrets(record.fix),
        verification: record.verification.map((check) => redactSecrets(check)),
      };
      const values = [safe.source, safe.signature, now(), JSON.stringify(safe)];
      database().run('INSERT OR REPLACE INTO debug_records VALUES (?, ?, ?, ?)', ...values);
    },
    debugRecords: (signature) =>
      database()
        .all<{ record: string }>(
          'SELECT record FROM debug_records WHERE signature = ? ORDER BY at DESC',
          signature,
        )
        .map(({ record }) => JSON.parse(record)),
    learn(lesson, source) {
      const text = redactSecrets(lesson)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim();
      const gist = text.toLowerCase().replace(/[.!]$/, '');
      const { transaction, run } = database();
      transaction(() => {
        run(
          `INSERT INTO memories (gist, text, status) SELECT ?1, ?2, 'lesson'
           WHERE NOT EXISTS (SELECT 1 FROM memories WHERE gist = ?1)`,
          gist,
          text,
        );
        const occurrence =
          'INSERT OR IGNORE INTO occurrences SELECT id, ?, ? FROM memories WHERE gist = ?';
        run(occurrence, source, now(), gist);
      });
    },
    memories: () =>
      database().all<Memory>(
        `SELECT id, text, status, count(*) AS occurrences
         FROM memories JOIN occurrences ON memory = id
         GROUP BY id HAVING status = 'rule' OR max(at) > ?
         ORDER BY count(*) DESC, max(at) DESC, id`,
        new Date(storage.now().getTime() - STALE_MS).toISOString(),
      ),
    decide: (id, status) =>
      void database().run('UPDATE memories SET status = ? WHERE id = ?', status, id),
    forget(id) {
      database().run('DELETE FROM occurrences WHERE memory = ?', id);
      return database().run('DELETE FROM memories WHERE id = ?', id) > 0;
    },
    close: () => opened?.close(),
  };
}
