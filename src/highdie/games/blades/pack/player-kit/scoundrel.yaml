backgrounds: {academic: {}, labor: {}, law: {}, trade: {}, military: {}, noble: {}, underworld: {}}
