level: 25
powers: [salute.lua]
