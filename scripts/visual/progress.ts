const LOG_EVERY = 25;

/** One line that counts up on a terminal, and a line now and then in a log. */
export function showProgress(done: number, total: number, story: string) {
  const line = `${done}/${total} ${story}`;
  if (process.stdout.isTTY) {
    process.stdout.clearLine(0);
    process.stdout.write(
      `${line.slice(0, process.stdout.columns - 1)}${done < total ? '\r' : '\n'}`,
    );
  } else if (done % LOG_EVERY === 0 || done === total) {
    console.log(line);
  }
}
