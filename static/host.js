{
  const picks = new Map();
  /** @param {HTMLIFrameElement} frame */
  const channelOf = (frame) => new URLSearchParams(frame.src.replace(/^[^?]*/, "")).get("channel")?.trim();
  addEventListener("message", ({ source, data }) => {
    // A sandboxed frame has no origin, so it is known by its window.
    const frames = [...document.querySelectorAll("iframe")];
    const sender = frames.find((frame) => frame.contentWindow === source);
    if (sender && data?.type === "penney:height" && Number.isFinite(data.height)) sender.height = data.height;
    const channel = sender && data?.type === "penney:pick" && channelOf(sender);
    if (!channel) return;
    // With no pick, a frame that has just loaded is asking for the latest.
    const isNew = typeof data.pick === "string";
    if (isNew) picks.set(channel, data.pick);
    for (const frame of frames.filter((frame) => channelOf(frame) === channel && (frame !== sender) === isNew))
      frame.contentWindow?.postMessage({ type: "penney:pick", channel, pick: picks.get(channel) }, "*");
  });
}
