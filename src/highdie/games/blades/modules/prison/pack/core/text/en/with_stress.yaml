paragraphs:
  prison.prison-stress: Hard time brings a trauma.
