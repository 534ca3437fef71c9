/** The app's `fetch`, counted, so that a story can end once its page has loaded. */
export function createTraffic() {
  let pending = 0;
  let isClosed = false;

  return {
    pending: () => pending,

    /** Keeps a late request from reaching the next story's mocks. */
    close() {
      isClosed = true;
    },

    async fetch(url: string, request: RequestInit): Promise<Response> {
      if (isClosed) throw new TypeError('The story has ended');
      pending += 1;
      try {
        const response = await fetch(url, request);
        await response.clone().arrayBuffer();
        return response;
      } finally {
        pending -= 1;
      }
    },
  };
}
