declare module '*.rs?raw' {
  const text: string;
  export default text;
}
