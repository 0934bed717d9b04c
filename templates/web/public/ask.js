// One request to the server. No answer in time, or a fault of the server's, is null.

export const asking =
  (patience) =>
  async (url, options = {}, limit = new AbortController()) => {
    const timeout = setTimeout(() => limit.abort(), patience);
    try {
      const reply = await fetch(url, { ...options, signal: limit.signal });
      return reply.status >= 500 ? null : { status: reply.status, ...(await reply.json()) };
    } catch {
      return null;
    } finally {
      clearTimeout(timeout);
    }
  };
