suggestions:
  more-purveyors: {of: purveyor}
