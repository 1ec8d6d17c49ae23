.\" The page layout of both reports.
.nr PS 10.5p
.nr VS 13.5p
.nr HM 2.2c
.nr FM 2c
.nr PO 2.5c
.nr LL 16c
.nr LT 16c
.nr PD 0.5v
.nr HY 0
