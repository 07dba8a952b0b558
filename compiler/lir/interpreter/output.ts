import { LIMITS } from '../../limits';
import { decodeOutput } from '../stops';
import type { Memory } from './memory';
import { Stop } from './stop';

class Stream {
  private bytes = new Uint8Array(0);
  private length = 0;

  append(chunk: Uint8Array): void {
    if (this.length + chunk.length > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.length + chunk.length));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes.set(chunk, this.length);
    this.length += chunk.length;
  }

  text(): string {
    return decodeOutput(this.bytes.subarray(0, this.length));
  }
}

export class Output {
  readonly stdout = new Stream();
  readonly stderr = new Stream();
  private room: number = LIMITS.outputBytes;

  constructor(private readonly memory: Memory) {}

  /** Writes as much as the limit allows before it stops the run. */
  write(stream: 'stdout' | 'stderr', address: number, size: number): void {
    const allowed = Math.min(size, this.room);
    this[stream].append(this.memory.slice(address, allowed));
    this.room -= allowed;
    if (allowed < size) throw new Stop('output-limit');
  }
}
