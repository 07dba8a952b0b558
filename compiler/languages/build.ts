export * from '../core/build';
