use crate::support::{assert_claims, files_below, project_path, start};

fn workloads() -> Vec<(String, String)> {
    let paths = files_below(&project_path("benches/workloads"), ".scene");
    assert!(!paths.is_empty());
    let read = |path: &std::path::PathBuf| {
        (path.display().to_string(), std::fs::read_to_string(path).unwrap())
    };
    paths.iter().map(read).collect()
}

#[test]
fn every_workload_ends_as_it_claims() {
    workloads().iter().for_each(|(_, scene)| assert_claims(scene));
}

#[test]
fn a_tick_allocates_nothing_in_the_steady_state() {
    for (name, scene) in workloads() {
        let mut simulation = start(&scene);
        let last = simulation.scene().last_tick();
        simulation.run_to(last - last / 4).unwrap();
        let measured = allocation_counter::measure(|| simulation.run_to(last).unwrap());
        assert_eq!(measured.count_total, 0, "{name}");
    }
}
