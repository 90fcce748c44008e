// In a notebook, the panel's events travel as widget messages.
export default {
  render({ model, el }) {
    const panel = mount(el.appendChild(document.createElement("div")), (event) => model.send(event));
    model.on("msg:custom", panel.receive);
    model.on("comm_live_update", panel.close); // the kernel was restarted or stopped
  },
};
