//! Times each feature on a usual input and on ten times that. What an item costs should not grow.

mod documents;
mod features;
mod lists;
mod publishing;
mod stock;
mod upkeep;

use anyhow::{Result, ensure};
use tokio::process::Command;

pub use self::features::run as features;
pub use self::lists::run as lists;
pub use self::upkeep::run as upkeep;
use crate::report::{self, Figure, Figures, Rows};

/// Runs `measure` with the factors 1 and 10. Returns the second's rows, each with its growth.
async fn grow(measure: impl AsyncFn(usize) -> Result<Rows>) -> Result<Rows> {
    let (usual, mut large) = (measure(1).await?, measure(10).await?);
    for ((_, usual), (name, large)) in usual.iter().zip(&mut large) {
        set_against(usual, large);
        report::progress(name, large);
    }
    Ok(large)
}

fn set_against(usual: &Figures, large: &mut Figures) {
    use Figure::{CpuUs, DbCpuUs, Duplicates, Growth, Invalid, Missing, Refused};
    let cost = |figures: &Figures| {
        Some(figures.get(&CpuUs)? + figures.get(&DbCpuUs).unwrap_or(&0.0)).filter(|&cost| cost > 0.0)
    };
    large.extend(cost(large).zip(cost(usual)).map(|(large, usual)| (Growth, large / usual)));
    // A delivery that went wrong on the usual input must show too.
    for count in [Refused, Missing, Duplicates, Invalid] {
        large.entry(count).and_modify(|sum| *sum += usual.get(&count).unwrap_or(&0.0));
    }
}

async fn succeed(command: &mut Command) -> Result<()> {
    let output = command.output().await?;
    let arguments: Vec<_> = command.as_std().get_args().collect();
    ensure!(output.status.success(), "recado {arguments:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use Figure::{CpuUs, DbCpuUs, Growth, Missing};

    #[test]
    fn growth_counts_the_databases_time_and_keeps_a_loss_on_the_usual_input() {
        let usual = [(CpuUs, 10.0), (DbCpuUs, 10.0), (Missing, 1.0)].into();
        let mut large = [(CpuUs, 10.0), (DbCpuUs, 50.0), (Missing, 0.0)].into();
        set_against(&usual, &mut large);
        assert_eq!((large[&Growth], large[&Missing]), (3.0, 1.0));
    }
}
