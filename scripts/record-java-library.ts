/**
 * Lists the classes and members that the JDK has and the Java prelude lacks. Run it when the
 * prelude gains or loses a public class or member.
 */
import { writeFile } from 'node:fs/promises';
import { describeLibraries, RECORD_FILE, recordOf } from '../oracle/java-library';

await writeFile(RECORD_FILE, recordOf(await describeLibraries()));
