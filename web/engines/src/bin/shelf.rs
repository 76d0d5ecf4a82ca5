use scorekeep_screens::shelf;

scorekeep_engines::questions! {
    shelf => shelf::view,
    starts_with_count => shelf::starts_with_count,
    edit_shelf => shelf::edit,
}
